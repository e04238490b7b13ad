"""The studio's slow work, without its page: runs, verifications and the ball's predictions."""
