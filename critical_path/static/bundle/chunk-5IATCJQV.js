//# allFunctionsCalledOnLoad
import{c as t}from"./chunk-AGHM66SK.js";var r=`${t}preferences:1`;function o(){try{return JSON.parse(localStorage.getItem(r)??"{}")}catch{return{}}}var a={calm:!1,sound:!1,taught:!1,scheme:"auto",theme:"default",...o()};function s(e){Object.assign(a,e);try{localStorage.setItem(r,JSON.stringify({...o(),...e}))}catch{}}export{o as a,a as b,s as c};
//# sourceMappingURL=chunk-5IATCJQV.js.map
