versions: { aso: 2.8.0 }
