versions: { aso: 2.0.0 }
