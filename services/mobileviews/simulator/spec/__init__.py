"""The declarative description of an app: pages, widgets and what touching them does."""
