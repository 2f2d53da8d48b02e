"""The send_button, and all that leaves by it: copies, beams and pages to print."""
