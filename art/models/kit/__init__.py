"""The modelling kit: shapes, paint, rigs and the glTF export."""
