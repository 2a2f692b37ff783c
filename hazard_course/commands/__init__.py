"""One file for each verb of `hazard-course`: arguments in, and words out."""
