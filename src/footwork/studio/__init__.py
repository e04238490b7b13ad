"""The browser editor. It holds what is being edited and shows it; the other parts do the work."""
