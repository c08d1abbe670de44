# Tests of pencilmark-cli, run as a user would.
