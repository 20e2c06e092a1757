"""The Annotation service: candidate filters, OCR and generated labels."""
