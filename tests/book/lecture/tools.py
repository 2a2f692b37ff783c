TAILS = "T"
