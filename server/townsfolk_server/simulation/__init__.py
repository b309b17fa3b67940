"""Running a town without a browser. The Python API and the commands are both thin layers over this."""
