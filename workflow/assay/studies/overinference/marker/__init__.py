"""The marker: small trained heads on a frozen encoder, which find the claims in an answer and class them."""
