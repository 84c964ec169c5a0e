"""Running the server: its processes, sockets, health, backups and the embedded stores."""
