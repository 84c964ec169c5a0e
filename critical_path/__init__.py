"""Critical Path: a daily Pipes puzzle and its server. The public Python names are in `critical_path.engine`."""

__version__ = "2.0.0"  # The wheel takes it from here. A test holds packages/embed/package.json and the changelog to it.
