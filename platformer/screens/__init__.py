"""What the player sees and presses: the parts that screens are made of."""
