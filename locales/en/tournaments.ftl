command-newtournament = Open a tournament
command-enter = Enter the tournament
command-starttournament = Start the tournament now
command-tournaments = Tournaments, running and coming
button-tournaments = 🏆 Tournaments
