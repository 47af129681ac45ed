"""The parts of the section `waiting`."""
