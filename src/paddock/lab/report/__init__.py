"""A run as one page, which needs no other file and no script. The same results give the same bytes."""

from paddock.lab.report.pages import comparison_page, experiment_page, study_page

__all__ = ["comparison_page", "experiment_page", "study_page"]
