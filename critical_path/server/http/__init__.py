"""What every HTTP route stands on: reading a request, answering, refusing, and the limits in front of it."""
