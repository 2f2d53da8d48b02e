"""The glances: where one more ball is likely to lie."""
