"""The lab's HTML report."""
