"""Messages to an agent whose tool is broken."""
