"""Install the peers if need be, and measure every game beside them. Try --help."""

from _tools.launch import bench

if __name__ == "__main__":
    bench()
