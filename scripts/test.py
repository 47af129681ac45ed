"""Install all that the checks need, and run them. Try --help."""

from _tools.checks import main

if __name__ == "__main__":
    main()
