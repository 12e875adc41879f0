"""The workbook as a web site: a book of pages, and JupyterLite to run them in."""
