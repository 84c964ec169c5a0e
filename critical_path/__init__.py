"""Critical Path: a daily Pipes puzzle and its server. The public Python names are in `critical_path.engine`."""
