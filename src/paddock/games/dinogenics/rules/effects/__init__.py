"""The interpreter of components' effects, and the operations that it runs."""
