HEADS = "H"
