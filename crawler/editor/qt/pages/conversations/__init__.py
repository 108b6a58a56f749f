"""The Conversations page: a graph of nodes, a form to write in, and a place to try the talk."""
