"""What each viewer sees, and the words of events."""
