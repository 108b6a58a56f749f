"""Problems and the verdict, which follow each edit, and what shows them."""
