web-dealt-elsewhere = Your new game has begun →
