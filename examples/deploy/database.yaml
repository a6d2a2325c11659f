apiVersion: dbformariadb.azure.com/v1beta20180601
kind: Server
metadata:
  name: catalogue
  namespace: shop
spec:
  location: westeurope
  owner:
    name: shop
  sku:
    name: GP_Gen5_2
  properties:
    serverPropertiesForDefaultCreate:
      createMode: Default
      administratorLogin: shopadmin
      administratorLoginPassword:
        name: catalogue-admin
        key: password
---
apiVersion: dbformariadb.azure.com/v1beta20180601
kind: Database
metadata:
  name: products
  namespace: shop
spec:
  owner:
    name: catalogue
  charset: utf8mb4
  tags:
    team: catalogue
