"""What every route shares: guards, limits, errors, context and page rendering."""
