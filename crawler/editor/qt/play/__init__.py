"""Playing the campaign from the editor."""
