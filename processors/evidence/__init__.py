"""From the stored facts of a trace to what its tools are known to have returned."""
