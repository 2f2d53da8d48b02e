"""The envelope, and the ways that it sends things: Copy, Print and Beam. All but it load when first used."""
