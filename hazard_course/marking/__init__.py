"""From a pile of files to a workbook. No student's code is run."""
