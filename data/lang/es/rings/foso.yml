name: El Foso
summary: Una sola sala, sin salidas ni escondites.
rooms:
  fondo:
    name: Fondo del foso
    description: Alguien retira la escala de cuerda. Las paredes, surcadas de arañazos hasta donde llega un brazo, rezuman agua negra, y en lo alto un corro de cabezas cruza apuestas contra el cielo.
