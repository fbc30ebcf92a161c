"""/notify: telling those who ask when a table opens in their group."""
