"""Private: files, processes, optional libraries and words. It knows nothing else of Paddock."""
