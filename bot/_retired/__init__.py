"""Released names that have no successor. The product uses none of them."""
