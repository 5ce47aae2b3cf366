"""Painting in inks: sheets, stencils, lettering, and the colours and encoding that come last."""
