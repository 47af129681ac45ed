"""The box editor. The page sends each change as it is made, and gets back what it should now show."""
