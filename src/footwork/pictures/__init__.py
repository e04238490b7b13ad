"""Episodes as posed shapes, and those as images, charts and a viewer. Nothing here needs GL."""
