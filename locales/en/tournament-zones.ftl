## The time zones that have a button, by the last part of their IANA name.

tournament-zone-Los_Angeles = Los Angeles
tournament-zone-Denver = Denver
tournament-zone-Chicago = Chicago
tournament-zone-New_York = New York
tournament-zone-Sao_Paulo = São Paulo
tournament-zone-London = London
tournament-zone-Berlin = Berlin
tournament-zone-Kaliningrad = Kaliningrad
tournament-zone-Kyiv = Kyiv
tournament-zone-Jerusalem = Jerusalem
tournament-zone-Minsk = Minsk
tournament-zone-Moscow = Moscow
tournament-zone-Tbilisi = Tbilisi
tournament-zone-Samara = Samara
tournament-zone-Yekaterinburg = Yekaterinburg
tournament-zone-Almaty = Almaty
tournament-zone-Kolkata = Kolkata
tournament-zone-Omsk = Omsk
tournament-zone-Novosibirsk = Novosibirsk
tournament-zone-Irkutsk = Irkutsk
tournament-zone-Yakutsk = Yakutsk
tournament-zone-Vladivostok = Vladivostok
tournament-zone-Sydney = Sydney
