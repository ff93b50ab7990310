"""Fonts, text and page layout, for certificates and sets alike."""
