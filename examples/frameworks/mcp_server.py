"""The tool as an MCP server on stdio. It knows nothing of Groundwire."""

from mcp.server import MCPServer
from research import web_excerpt

server = MCPServer("pages")
server.tool()(web_excerpt)
server.run()
