"""Shared state in which no write lands unchecked: contract, then lineage, then consistency."""
