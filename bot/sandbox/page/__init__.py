"""The server side of the chat page, where one person plays several users."""
