"""What a reading is made of, and what the cards and the verbs allow."""
