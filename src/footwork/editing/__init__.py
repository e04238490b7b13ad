"""What the studio edits, without its page: documents, their undo, and every edit of them."""
