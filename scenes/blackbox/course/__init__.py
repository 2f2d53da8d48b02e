"""The course: lessons from the first ray to what-if. Their words and boards are in assets/lessons.json."""
